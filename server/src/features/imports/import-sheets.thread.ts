export { readCreditSheet } from './credits/credit-sheet';
export { readMemberSheet } from './members/member-sheet';
