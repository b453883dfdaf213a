import { toAssignment, type Assignment } from '../assignment.ts';
import json from './assignment.json' with { type: 'json' };
import { TURKEY_JUDGE } from './judge.ts';

export const JUDGES = { turkey: TURKEY_JUDGE };
export const TURKEY: Assignment = toAssignment(json, JUDGES);
