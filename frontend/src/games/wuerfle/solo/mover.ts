// All that it takes to make a solo move. Showing a match needs none of it, so it is fetched after.
export { loadBank } from '../twin/bank';
export { decide } from '../twin/bots';
export { check } from '../twin/rules';
export { step } from './step';
