/** Describes what the portal itself does with a vet's data. An operator adds what their law asks. */
export const defaultTerms = [
  'We keep what you enter when you sign up: your e-mail address, name, phone number, occupation and place of work, and your registration number, date of birth and business card if you give them. We also keep the courses you take, your quiz results, ratings and bookmarks, the webinars you attend, your certificates and your queries.',
  'We use these to confirm that you are a veterinary professional or student, to run your courses and webinars, to issue your certificates, to answer your queries, and to send you mail about your account, your courses and your webinars.',
  "The portal's administrators can see and export your profile, your progress and grades, your attendance and your certificates. Other vets cannot. If an administrator makes one of your queries public, it shows your occupation and never your name. Anyone to whom you give a certificate or its link can check it, and sees what is printed on it.",
  'On your profile page you can correct your details, download your data and delete your account. Deleting it erases your profile, business card, progress and certificates. Your queries stay, without your name.',
  'By accepting these terms you agree to this use of your data. The Help page says how to reach us.',
].join('\n\n');
