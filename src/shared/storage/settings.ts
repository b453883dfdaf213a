// What a player sets once, such as the sound. Each setting has its own key, and any JSON as its value.

import { PREFIX, storage } from './safe-storage.ts';
import { tryOrNull } from '../try-or-null.ts';
import { fromJson, toJson, type Migration, type Unchecked } from './versions.ts';

export const SETTINGS = `${PREFIX}setting:`;
const MIGRATIONS: Migration<Unchecked>[] = [({ on }) => ({ value: on })];

export function loadSetting<Value>(name: string, usual: Value): Value {
  const value = tryOrNull(() => fromJson(storage.get(SETTINGS + name), MIGRATIONS).value);
  return value !== null && typeof value === typeof usual ? (value as Value) : usual;
}

export function saveSetting(name: string, value: unknown): void {
  storage.put(SETTINGS + name, toJson({ value }, MIGRATIONS));
}
