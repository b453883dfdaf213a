export { Chip, type Direction, type MoveMessage } from '../rules/chip.ts';
