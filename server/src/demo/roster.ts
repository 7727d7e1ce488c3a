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

function person(
  name: string,
  occupation: string,
  clinic: string,
  city: string,
  daysAgo: number,
): Person {
  const country = indianCities[city] ? 'India' : 'Philippines';
  const [state, pinCode] = indianCities[city] ?? ['', ''];
  const number = String(1000 + daysAgo * 37);
  const mailbox = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll(' ', '.');
  return {
    email: `${mailbox}@demo.example`,
    country,
    daysAgo,
    profile: {
      full_name: `${name} (demo)`,
      occupation,
      countryCode: phoneCodes[country],
      phone_number: `900000${number}`,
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

export const mainVet: Person = {
  ...person('Meera Nair', practitioner, 'Paws and Hooves Clinic', 'Thiruvananthapuram', 125),
  email: 'vet@demo.example',
};

export const colleagues = [
  person('Arjun Deshmukh', government, 'District Veterinary Hospital', 'Pune', 82),
  person('Maria Santos', practitioner, 'Bayanihan Animal Clinic', 'Quezon City', 79),
  person('Kavitha Raman', faculty, 'Coromandel Veterinary College', 'Chennai', 73),
  person('Harpreet Gill', government, 'Civil Veterinary Hospital', 'Ludhiana', 66),
  person('Jose Peñaflor', government, 'City Veterinary Office', 'Cebu City', 61),
  person('Farhan Qureshi', practitioner, 'Lakeside Pet Hospital', 'Bengaluru', 58),
  person('Sneha Kulkarni', practitioner, 'Deccan Small Animal Clinic', 'Pune', 52),
  person('Liza Villanueva', faculty, 'Laguna Veterinary College', 'Los Baños', 45),
  person('Nirav Patel', government, 'Dairy Cooperative Veterinary Unit', 'Anand', 44),
  person('Ananya Hegde', student, 'Southern Veterinary College', 'Bengaluru', 38),
  person('Paolo Reyes', student, 'Laguna Veterinary College', 'Los Baños', 31),
  person('Murugan Selvam', practitioner, 'Marina Pet Care', 'Chennai', 30),
  person('Rohan Joshi', student, 'Sahyadri Veterinary College', 'Pune', 24),
  person('Carmela Dizon', practitioner, 'Katipunan Pet Hospital', 'Quezon City', 17),
  person('Bornali Das', faculty, 'Brahmaputra Veterinary College', 'Guwahati', 16),
  person('Vikram Rao', practitioner, 'Garden City Animal Clinic', 'Bengaluru', 9),
];

/** Still waiting for approval. */
export const applicants = [
  person('Imran Shaikh', government, 'Taluka Veterinary Dispensary', 'Pune', 4),
  person('Andrea Bautista', practitioner, 'Mount Apo Animal Clinic', 'Davao City', 2),
  person('Lakshmi Menon', student, 'Malabar Veterinary College', 'Thiruvananthapuram', 0),
];
