export { AssignedSpeakers } from './AssignedSpeakers';
export { AssignedSpeakersMeta } from './AssignedSpeakersMeta';
export { CountryField } from './CountryField';
export { ReadOnlyNotice } from './ReadOnlyNotice';
export { useManagesCountries } from './use-manages-countries';
