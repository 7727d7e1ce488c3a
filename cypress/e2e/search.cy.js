import { field, followLink, playToEnd, press } from '../support/steps';

const video = (content_name) => ({
  call: 'createedit_lesson',
  data: { content_name, file_type: 'Video' },
  files: { file_url: 'lesson.mp4' },
});

it('takes a vet from home to a short mastitis lesson, playing, in three taps after typing', () => {
  const name = `Mastitis in heifers ${Date.now()}`;
  cy.viewport(360, 740);
  cy.makeCourse({ chapters: { Basics: [video(name)] } });
  cy.makeVet().then((vet) => cy.visitAs(vet, '/'));
  followLink('Search');
  field('Search the whole portal').type('mastitus');

  cy.findByRole('region', { name: 'Lessons' })
    .contains('li', name)
    .should(([row]) => expect(row.innerText).to.match(/\b\d+ sec\b/));
  followLink(name);
  press('Enroll');
  cy.findByRole('dialog', { name }).within(() => playToEnd('video'));
});

it('gives the player the whole screen of a phone held sideways', () => {
  cy.viewport(800, 360);
  cy.makeCourse({ chapters: { Basics: [video('Sideways')] } }).then(({ id, chapters }) => {
    const lessonId = chapters[0].lessons[0].course_level2_id;
    cy.makeVet().then((vet) => cy.visitAs(vet, `/course/${id}?lesson=${lessonId}`));
  });
  press('Enroll');
  cy.get('[role=dialog] video').should(([player]) => {
    const { top, width, height } = player.getBoundingClientRect();
    expect([top, height]).to.deep.equal([0, 360]);
    expect(width).to.be.above(780);
  });
});
