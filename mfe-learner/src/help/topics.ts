interface Topic {
  title: string;
  answers: { question: string; answer: string; link?: { label: string; to: string } }[];
}

export const topics: Topic[] = [
  {
    title: 'Your account',
    answers: [
      {
        question: 'My OTP has not come',
        answer:
          'Look in your spam folder, and check the address on the screen. After 30 seconds you can press Resend OTP. Only the newest code works, for 10 minutes.',
      },
      {
        question: 'I have signed up, but see no courses',
        answer:
          'An admin checks every profile, which can take a few days. We send you a mail when yours is approved. A registration number or a business card makes checking easier.',
      },
      {
        question: 'I have forgotten my password',
        answer: 'We can mail you an OTP with which to set a new one.',
        link: { label: 'Set a new password', to: '/recoverpass' },
      },
      {
        question: 'How do I correct my name, download my data or delete my account?',
        answer:
          'All three are on your profile page. Once you are approved, a new name, registration number or country takes effect when an admin confirms it.',
        link: { label: 'Open your profile', to: '/profile' },
      },
    ],
  },
  {
    title: 'Courses and certificates',
    answers: [
      {
        question: 'Why is a chapter locked?',
        answer:
          'Chapters open in order. Complete every lesson of the chapter before it, and pass its quizzes.',
      },
      {
        question: 'How do I get my certificate?',
        answer:
          'Do what the course’s page lists under “Left to do”: complete all lessons and pass each quiz. Some courses also ask for an evaluation or your licence details. Then download the certificate from the course’s Certificate tab.',
      },
      {
        question: 'Why is a recording not complete?',
        answer:
          'Some courses ask you to play a share of each recording, and parts that you skip do not count. The bar under the player shows what you have played, and how much is needed.',
      },
    ],
  },
  {
    title: 'Webinars',
    answers: [
      {
        question: 'How do I join a webinar?',
        answer:
          'Enroll first. From 15 minutes before the start, press Join on the Registered tab and tap the meeting link. Times are in UTC, with your own time beside them.',
      },
      {
        question: 'I missed a webinar',
        answer:
          'If there is a recording, you will find it on the Past tab. Certificates are only for those who attended.',
      },
    ],
  },
  {
    title: 'With no signal',
    answers: [
      {
        question: 'Can I learn with no connection?',
        answer:
          'Yes. Press Save for offline on a course, a lesson, an article or a recording while you have one. Quizzes still need a connection.',
        link: { label: 'See what is saved', to: '/saved' },
      },
      {
        question: 'Is my progress kept while I am offline?',
        answer:
          'It waits on your phone, with your ratings and queries, and is sent when you next open the portal with a connection. Do not log out before then.',
      },
    ],
  },
];
