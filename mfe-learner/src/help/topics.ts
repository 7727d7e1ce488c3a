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
          'Chapters open in order. Open every lesson of the chapter before it, and pass its quizzes.',
      },
      {
        question: 'How do I get my certificate?',
        answer:
          'Complete all lessons, and pass each quiz. You need 80% and can retry as often as you like, unless the course’s page gives other rules. Then download the certificate from the course’s Certificate tab.',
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
];
