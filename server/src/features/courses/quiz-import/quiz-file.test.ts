import { questionFields } from '@vetportal/contract/authoring-quiz';
import { readAsLines } from '@vetportal/test-support/files/quiz-lines';
import fc from 'fast-check';
import { AppError } from '../../../platform/errors';
import { readQuizFile } from './quiz-file';

const readText = (text) => readQuizFile(Buffer.from(text));
const matchProblem = (line, cause) => expect.stringMatching(new RegExp(`^${line}: .*${cause}`));

describe('any quiz', () => {
  const words = fc
    .array(fc.constantFrom('cow', 'रेबीज़', '1:10', 'a=b', '#2', '~5', '"x"', 'a,b;', '<7', '{n}'), {
      maxLength: 4,
    })
    .map((list) => ['Vet', ...list].join(' '));
  const option = fc.record({ answer_option: words, correct_option: fc.boolean() });
  const question = fc.record({
    question: words,
    quiz_options: fc
      .uniqueArray(option, { minLength: 2, maxLength: 4, selector: (each) => each.answer_option })
      .filter((options) => options.some((each) => each.correct_option)),
  });
  const quiz = fc.array(question, { minLength: 1, maxLength: 5 });

  const getCorrectLetters = (options) =>
    options.flatMap((each, index) => (each.correct_option ? 'ABCD'[index] : []));
  const escapeGift = (text) => text.replace(/[:=#~{}]/g, '\\$&');
  const writers = {
    Aiken: ({ question, quiz_options }) =>
      [
        question,
        ...quiz_options.map((each, index) => `${'ABCD'[index]}. ${each.answer_option}`),
        `ANSWER: ${getCorrectLetters(quiz_options)}`,
      ].join('\n'),
    GIFT: ({ question, quiz_options }) =>
      [
        `${escapeGift(question)} {`,
        ...quiz_options.map(
          (each) => `~%${each.correct_option ? 25 : -25}%${escapeGift(each.answer_option)}`,
        ),
        '}',
      ].join('\n'),
    CSV: ({ question, quiz_options }) =>
      [
        question,
        getCorrectLetters(quiz_options).join(),
        ...quiz_options.map((each) => each.answer_option),
      ]
        .map((cell) => `"${cell.replaceAll('"', '""')}"`)
        .join(),
  };
  const headers = {
    Aiken: 'Title\n\n',
    GIFT: 'Title\n\n',
    CSV: 'Title\nQuestion,Correct,A,B,C,D\n',
  };
  const gap = fc.constantFrom('\n', '\n\n', '\n \n\n');

  test.each(Object.keys(writers))('written as %s is read back as it was', (format) => {
    fc.assert(
      fc.property(quiz, gap, (questions, separator) => {
        const text = headers[format] + questions.map(writers[format]).join(separator);
        expect(readText(text)).toEqual({ questions, problems: [] });
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test.each([
    ['Aiken', 'Broken?\nA. One\nB. Two'],
    ['GIFT', 'Broken? {=One ~Two'],
    ['CSV', 'Broken?,D,One,Two'],
  ])('in %s loses only its broken question, reported at its line', (format, broken) => {
    fc.assert(
      fc.property(quiz, fc.nat(), (questions, seed) => {
        const written = questions.map((each) => `${writers[format](each)}\n\n`);
        const index = seed % (questions.length + 1);
        const before = headers[format] + written.slice(0, index).join('');
        expect(readText(`${before}${broken}\n\n${written.slice(index).join('')}`)).toEqual({
          questions,
          problems: [{ line: before.split('\n').length, message: expect.any(String) }],
        });
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test('when fuzzed, is rejected or gives only questions that can be saved', () => {
    const pieces = [
      'A. x',
      'B) y',
      'ANSWER: B',
      'Question,A,B,Correct',
      '{=a ~b}',
      '{T}',
      'Why?',
      '1. ',
      'Key',
      'Explanation:',
    ];
    const fuzzedParts = fc.array(fc.constantFrom(...pieces, ...'\n\n\n\n{}=~#%:\\",A'), {
      size: 'medium',
    });
    fc.assert(
      fc.property(fuzzedParts, (parts) => {
        try {
          for (const each of readText(parts.join('')).questions) questionFields.validateSync(each);
        } catch (error) {
          expect(error).toBeInstanceOf(AppError);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test.each([
  [
    'a question that begins like an option, and wrapped lines',
    'E. coli is\nwhat?\n(a) A rod,\nmotile\nb) A virus\nAnswer: a\nA. suum lives in?\nA. Pigs\nB. Cats\nANSWER: A. Pigs',
    ['E. coli is\nwhat?|*A rod, motile|A virus', 'A. suum lives in?|*Pigs|Cats'],
  ],
  [
    "a terminal's colour codes, in the text and around its marks",
    '\x1b[1mIs it \x1b[32mgreen\x1b[0m?\n\x1b[1;32mA. Yes\x1b[0m\nB. No\nANSWER: \x1b[32mA\x1b[0m',
    ['Is it green?|*Yes|No'],
  ],
  ['a table inside a Markdown fence', '```csv\nQuestion,A,B,Key\nOne?,x,y,Ｂ.\n```', ['One?|x|*y']],
  [
    'Aiken errors',
    `One?\nA. x\nA. y\nANSWER: A\nTwo?\nA. x\nB. y\nANSWER: C\nThree?\nA. x\nANSWER: A\n${'x'.repeat(2001)}\nA. x\nB. y\nANSWER: A`,
    [
      matchProblem(1, 'letter A'),
      matchProblem(5, 'option C'),
      matchProblem(9, 'at least 2'),
      matchProblem(12, '2000'),
    ],
  ],
  [
    "Moodle's own export",
    '// question: 7\n::Count::[html]<p>Is 10<sup>6</sup> &lt; 38&#176;?</p>{\n\t=<p>No</p>#<p>Right.</p>\n\t~<p>Yes</p>\n}',
    ['Is 10⁶ < 38°?|*No|Yes|(Right.)'],
  ],
  [
    'GIFT with bare colons, blank lines among the answers, and a missing word',
    'Ratio: pick one {\n\n=1:10\n\n~1:20\n}\n\nA cow has {~two =four} stomachs.\n\nCats purr. {true}',
    ['Ratio: pick one|*1:10|1:20', 'A cow has _____ stomachs.|two|*four', 'Cats purr.|*True|False'],
  ],
  [
    'the GIFT kinds that the portal lacks',
    'Name it {=cow}\n\nHow many? {#4:1}\n\nPair {=a -> b =c -> d}\n\n[html]<img src="x"> {=a ~b}',
    [
      matchProblem(1, 'short'),
      matchProblem(3, 'numerical'),
      matchProblem(5, 'matching'),
      matchProblem(7, 'picture'),
    ],
  ],
  [
    'answers given by position or by text, with columns in any order',
    'No.\tCorrect answer\tQuestion\tOption 1\tOption 2\n1\t2\tOne?\tx\ty\n2\tcow\tTwo?\tCow\tPig\n3',
    ['One?|x|*y', 'Two?|*Cow|Pig'],
  ],
  [
    'an answer that could be a position or a text, and an unquoted comma',
    'Question,A,B,Correct\nHow many?,2,4,2\nWhich?,x,y,A,B\nNone?,x,y,',
    [matchProblem(2, 'unclear'), matchProblem(3, 'more cells'), matchProblem(4, 'no answer')],
  ],
  [
    'GIFT with line breaks, general feedback and HTML that is not marked',
    'Consider:\n1. x\\n2. y {=a#Yes ~b ####Because}\n\nIs CO<sub>2</sub> at 38&#176;? {=a &#177; 1 ~b}\n\nSo? {T#No#Yes}',
    ['Consider:\n1. x\n2. y|*a|b|(Because)', 'Is CO₂ at 38°?|*a ± 1|b', 'So?|*True|False|(Yes)'],
  ],
  [
    'GIFT with a video, or a link to a recording',
    '[html]<video></video> {=a ~b}\n\n[html]<a href\\="x.mp3">Listen</a> {T}',
    [matchProblem(1, 'video'), matchProblem(3, 'sound')],
  ],
  [
    'a letter that is also an option’s text, where the other rows do not settle it',
    'Question,A,B,Correct\nOne?,D,A,A\nTwo?,D,A,Option A',
    ['Two?|*D|A', matchProblem(2, 'unclear')],
  ],
  [
    'a letter that is also an option’s text, among rows that give letters',
    'Question,A,B,Correct\nOne?,D,A,A\nTwo?,x,y,B',
    ['One?|*D|A', 'Two?|x|*y'],
  ],
  [
    'positions that count from 0',
    'Question,A,B,Correct\nOne?,x,y,0\nTwo?,x,y,1',
    [matchProblem(2, 'unclear'), matchProblem(3, 'unclear')],
  ],
  [
    'explanations, labelled options and a column of pictures',
    'Question #,Question,A,B,Answer,Explanation,Image\n1,"One\nmore?",a) x,b) y,B,So.\n2,Two?,x,y,A,B\n3,Three?,x,y,A,,cow.jpg',
    ['One\nmore?|x|*y|(So.)', matchProblem(4, 'next cell'), matchProblem(5, 'picture')],
  ],
  [
    'GIFT with a bare sign inside an option, or with styles from Word',
    'One? {\n=Na = 140\n~K\n}\n\n[html]<s>2</s>5 <span style\\="font-family\\: Symbol">m</span>g in 10<span style\\="vertical-align\\:super">6</span>? {T}',
    ['5 μg in 10⁶?|*True|False', matchProblem(1, 'inside it')],
  ],
  [
    'a Kahoot template',
    ',Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Correct answer(s) - choose at least one\n1,One?,x,y,2\n2,Two?,2,1,1',
    ['One?|x|*y', 'Two?|*2|1'],
  ],
  [
    'a Quizizz template',
    'Question Text,Question Type,Option 1,Option 2,Correct Answer\nOne?,Checkbox,x,y,"1,2"\nName it,Fill-in-the-Blank,rumen,paunch,1',
    ['One?|*x|*y', matchProblem(3, 'not a kind')],
  ],
  [
    'a column of cases, and one of numbers that is headed Question',
    'Question,Case,Question text,A,B,Correct\nQ1,A cow is down.,Why?,x,y,A',
    ['A cow is down.\nWhy?|*x|y'],
  ],
  [
    'rows that would lose an option, an answer or a picture',
    'Question,A,B,C,Optoin D,Correct,Correct 2\nOne?,x,y,z,w,A\nTwo?,x,,z,,A\nThree?,x,y,,,A,B\n<img src=a>,x,y,,,A',
    [
      matchProblem(2, 'Option D'),
      matchProblem(3, 'Option B'),
      matchProblem(4, 'different'),
      matchProblem(5, 'picture'),
    ],
  ],
  [
    'a number that no option has, among answers that are written out',
    'Question,A,B,Answer\nOne?,Cow,Pig,Cow\nTeats?,4,6,2\nDose?,0.5,1.5,1.2',
    ['One?|*Cow|Pig', matchProblem(3, 'unclear'), matchProblem(4, 'unclear')],
  ],
])('reads %s', (_, text, expected) => {
  expect(readAsLines(text)).toEqual(expected);
});
