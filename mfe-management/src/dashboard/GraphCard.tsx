import { lazy } from '@vetportal/module-kit';
import { useHost } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import { EmptyState } from '@vetportal/shared-ui/page';
import { ChartColumn, Table2 } from 'lucide-react';
import { Suspense, useCallback, useState, type ReactNode } from 'react';
import styles from './GraphCard.module.css';
import { formatFullLabel, type Graph } from './graphs';
import { getPalette } from './palette';

// The chart library is most of this module's size. If it fails to load, the table still works.
const Chart = lazy(() => import('./Chart').catch(() => ({ default: ChartLoadFailure })));

export function GraphCard({ graph }: { graph: Graph }): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const [width, setWidth] = useState<number>();
  const measure = useCallback((box: HTMLDivElement) => {
    setWidth(box.clientWidth);
    const observer = new ResizeObserver(() => setWidth(box.clientWidth));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  // Room for a label of two lines, or a pair of bars.
  const minHeight = graph.shape === 'bars' ? graph.rows.length * (graph.wide ? 44 : 32) : 0;
  const isEmpty = graph.rows.every(({ values }) => values.every((value) => value === 0));

  return (
    <section className={styles.card} aria-label={graph.title} data-wide={graph.wide}>
      <header>
        <div>
          <h3>{graph.title}</h3>
          <p>{graph.note}</p>
        </div>
        {!isEmpty && (
          <Button
            type="text"
            icon={asTable ? <ChartColumn size={18} /> : <Table2 size={18} />}
            title={asTable ? 'Show the graph' : 'Show the figures'}
            aria-label={`Show ${graph.title} as a ${asTable ? 'graph' : 'table'}`}
            onClick={() => setAsTable(!asTable)}
          />
        )}
      </header>
      {isEmpty && (
        <EmptyState compact icon={ChartColumn} title="No data to display" hint={graph.emptyHint} />
      )}
      {!isEmpty && (
        <div className={styles.body}>
          {graph.headline !== undefined && (
            <p className={styles.headline}>{graph.headline.toLocaleString('en')}</p>
          )}
          {!asTable && (
            <>
              <div ref={measure} className={styles.chart} style={{ minHeight }} aria-hidden>
                <div>
                  <Suspense fallback={<div data-loading />}>
                    {width !== undefined && (
                      <Chart key={JSON.stringify(graph.rows)} graph={graph} width={width} />
                    )}
                  </Suspense>
                </div>
              </div>
              <Legend graph={graph} />
            </>
          )}
          <div className={asTable ? styles.visibleTable : styles.screenReaderOnly}>
            <FiguresTable graph={graph} />
          </div>
        </div>
      )}
    </section>
  );
}

function Legend({ graph }: { graph: Graph }): ReactNode {
  const palette = getPalette(useHost().theme);
  const entries =
    graph.shape === 'ring'
      ? graph.rows.map(({ label, values }) => ({ label, share: `${values[0]}%` }))
      : graph.series.map((label) => ({ label, share: '' }));
  if (graph.shape !== 'ring' && entries.length < 2) return null;
  return (
    <ul className={styles.legend} aria-hidden>
      {entries.map(({ label, share }, index) => (
        <li key={label} title={label}>
          <span style={{ background: palette[index % palette.length] }} />
          {label} <b>{share}</b>
        </li>
      ))}
    </ul>
  );
}

function FiguresTable({ graph }: { graph: Graph }): ReactNode {
  return (
    <table aria-label={graph.title}>
      <thead>
        <tr>
          {[graph.rowHeading, ...graph.series].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {graph.rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{formatFullLabel(row)}</th>
            {row.values.map((value, column) => (
              <td key={column}>{value.toLocaleString('en')}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ChartLoadFailure(): ReactNode {
  return (
    <EmptyState
      compact
      title="The graph could not be loaded"
      hint="Reload the page, or use the table button above."
    />
  );
}
