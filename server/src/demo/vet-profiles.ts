import { occupations, phoneCodes, type ProfileForm } from '@vetportal/contract/accounts';
import type { Country } from '@vetportal/contract/countries';

export interface Person {
  email: string;
  country: Country;
  /** When they signed up. */
  daysAgo: number;
  profile: ProfileForm;
}

const [government, practitioner, student, faculty] = occupations;

/** The state and pin code of each Indian city. Any other city is in the Philippines. */
const indianCities: Partial<Record<string, [string, string]>> = {
  Anand: ['Gujarat', '388001'],
  Bengaluru: ['Karnataka', '560024'],
  Chennai: ['Tamil Nadu', '600007'],
  Guwahati: ['Assam', '781022'],
  Ludhiana: ['Punjab', '141004'],
  Pune: ['Maharashtra', '411001'],
  Thiruvananthapuram: ['Kerala', '695001'],
};

function createPerson(
  name: string,
  occupation: string,
  clinic: string,
  city: string,
  daysAgo: number,
): Person {
  const country = indianCities[city] ? 'India' : 'Philippines';
  const [state, pinCode] = indianCities[city] ?? ['', ''];
  const number = String(1000 + daysAgo * 37);
  const localPart = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll(' ', '.');
  return {
    email: `${localPart}@demo.example`,
    country,
    daysAgo,
    profile: {
      full_name: `${name} (demo)`,
      occupation,
      countryCode: phoneCodes[country],
      phone_number: `905000${number}`,
      registration_number: occupation === student ? '' : `DEMO-${number}`,
      dob: '',
      clinic_name: clinic,
      clinic_address: `${daysAgo + 3} ${country === 'India' ? 'Station Road' : 'Mabini Street'}`,
      clinic_city: city,
      clinic_state: state,
      clinic_pincode: pinCode,
      remove_business_card: false,
    },
  };
}

export const demoVet: Person = {
  ...createPerson('Meera Nair', practitioner, 'Paws and Hooves Clinic', 'Thiruvananthapuram', 125),
  email: 'vet@demo.example',
};

export const colleagues = [
  createPerson('Arjun Deshmukh', government, 'District Veterinary Hospital', 'Pune', 82),
  createPerson('Maria Santos', practitioner, 'Bayanihan Animal Clinic', 'Quezon City', 79),
  createPerson('Kavitha Raman', faculty, 'Coromandel Veterinary College', 'Chennai', 73),
  createPerson('Harpreet Gill', government, 'Civil Veterinary Hospital', 'Ludhiana', 66),
  createPerson('Jose Peñaflor', government, 'City Veterinary Office', 'Cebu City', 61),
  createPerson('Farhan Qureshi', practitioner, 'Lakeside Pet Hospital', 'Bengaluru', 58),
  createPerson('Sneha Kulkarni', practitioner, 'Deccan Small Animal Clinic', 'Pune', 52),
  createPerson('Liza Villanueva', faculty, 'Laguna Veterinary College', 'Los Baños', 45),
  createPerson('Nirav Patel', government, 'Dairy Cooperative Veterinary Unit', 'Anand', 44),
  createPerson('Ananya Hegde', student, 'Southern Veterinary College', 'Bengaluru', 38),
  createPerson('Paolo Reyes', student, 'Laguna Veterinary College', 'Los Baños', 31),
  createPerson('Murugan Selvam', practitioner, 'Marina Pet Care', 'Chennai', 30),
  createPerson('Rohan Joshi', student, 'Sahyadri Veterinary College', 'Pune', 24),
  createPerson('Carmela Dizon', practitioner, 'Katipunan Pet Hospital', 'Quezon City', 17),
  createPerson('Bornali Das', faculty, 'Brahmaputra Veterinary College', 'Guwahati', 16),
  createPerson('Vikram Rao', practitioner, 'Garden City Animal Clinic', 'Bengaluru', 9),
];

/** Approved, and yet to take a course. They joined in bursts, as after a conference. */
export const newcomers = [
  createPerson('Divya Pillai', practitioner, 'Backwater Pet Clinic', 'Thiruvananthapuram', 51),
  createPerson('Manpreet Sandhu', government, 'Civil Veterinary Hospital', 'Ludhiana', 50),
  createPerson('Tejas Bhosale', practitioner, 'Mutha River Pet Clinic', 'Pune', 49),
  createPerson('Hetal Shah', government, 'Dairy Cooperative Veterinary Unit', 'Anand', 23),
  createPerson('Karthik Iyer', student, 'Coromandel Veterinary College', 'Chennai', 22),
  createPerson('Ramon Aquino', government, 'City Veterinary Office', 'Davao City', 21),
  createPerson('Pooja Sawant', student, 'Sahyadri Veterinary College', 'Pune', 20),
];

/** Still waiting for approval. */
export const applicants = [
  createPerson('Imran Shaikh', government, 'Taluka Veterinary Dispensary', 'Pune', 4),
  createPerson('Andrea Bautista', practitioner, 'Mount Apo Animal Clinic', 'Davao City', 2),
  createPerson('Lakshmi Menon', student, 'Malabar Veterinary College', 'Thiruvananthapuram', 0),
];
