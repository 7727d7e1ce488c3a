import { Link } from '@vetportal/module-kit/router';
import { getPictureSources } from '@vetportal/shared-ui/signed-url';
import { ArrowRight, GraduationCap, Pause, Play } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import styles from './Carousel.module.css';
import type { Slide } from './slides';
import { useSlideShow } from './use-slide-show';

const swipePixels = 48;

export function Carousel({ slides }: { slides: Slide[] }): ReactNode {
  const { current, playing, goTo, setPlaying, setSuspended } = useSlideShow(slides.length);
  const touchStartX = useRef(0);
  const [furthest, setFurthest] = useState(0);
  if (current > furthest) setFurthest(current);

  return (
    <section
      className={styles.carousel}
      aria-roledescription="carousel"
      aria-label="Featured courses"
    >
      <div
        className={styles.slides}
        aria-live={playing ? 'off' : 'polite'}
        onPointerEnter={() => setSuspended(true)}
        onPointerLeave={() => setSuspended(false)}
        onFocus={() => setSuspended(true)}
        onBlur={() => setSuspended(false)}
        onTouchStart={({ touches }) => {
          touchStartX.current = touches[0]?.clientX ?? 0;
        }}
        onTouchEnd={({ changedTouches }) => {
          const distance = touchStartX.current - (changedTouches[0]?.clientX ?? 0);
          if (Math.abs(distance) > swipePixels) goTo(current + Math.sign(distance));
        }}
      >
        {slides.map((slide, index) => (
          <div
            key={slide.to}
            className={styles.slide}
            role="group"
            aria-roledescription="slide"
            aria-label={`${index + 1} of ${slides.length}`}
            aria-hidden={index !== current}
            inert={index !== current}
          >
            <div className={styles.picture}>
              {/* Load pictures only one slide ahead, to save bandwidth on a slow network. */}
              {slide.image && index <= furthest + 1 && (
                <img
                  alt=""
                  fetchPriority={index === 0 ? 'high' : 'low'}
                  {...getPictureSources(slide.image, '(min-width: 720px) 660px, 92vw')}
                />
              )}
              {!slide.image && <GraduationCap size={72} strokeWidth={1.25} />}
            </div>
            <div className={styles.caption}>
              <p className={styles.eyebrow}>{slide.eyebrow}</p>
              <p className={styles.title}>{slide.title}</p>
              <p className={styles.description}>{slide.description}</p>
              <Link to={slide.to} aria-label={`Start learning: ${slide.title}`}>
                Start learning <ArrowRight size={18} />
              </Link>
            </div>
          </div>
        ))}
      </div>
      {slides.length > 1 && (
        <div className={styles.controls}>
          {slides.map((slide, index) => (
            <button
              key={slide.to}
              className={styles.dot}
              aria-label={`Show slide ${index + 1}`}
              aria-current={index === current}
              onClick={() => goTo(index)}
            />
          ))}
          <button
            className={styles.pause}
            aria-label={playing ? 'Pause the slides' : 'Play the slides'}
            onClick={() => setPlaying(!playing)}
          >
            {playing ? <Pause size={16} /> : <Play size={16} />}
          </button>
        </div>
      )}
    </section>
  );
}

/** Reserves the carousel's space while its slides load. */
export function CarouselSkeleton(): ReactNode {
  return (
    <div className={styles.carousel} role="status" aria-label="Loading">
      <div className={styles.slide}>
        <div className={styles.picture} />
        <div className={styles.caption} />
      </div>
    </div>
  );
}
