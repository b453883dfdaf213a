// Each stored format has a chain of migrations: the first turns version 1 into version 2, and so on.
// To change a format, add a migration to the end of its chain. docs/saved-games.md lists the formats.

export type Migration<Data> = (old: Data) => Data;
/** What JSON.parse gave, before anyone has looked inside. */
export type Unchecked = Record<string, unknown>;

/** Such data is not damaged, so it must be left as it is. */
export class NewerVersionError extends Error {}

export function latestVersion(migrations: unknown[]): number {
  return migrations.length + 1;
}

export function migrated<Data>(data: Data, version: unknown, migrations: Migration<Data>[]): Data {
  const number = Number(version);
  if (!Number.isInteger(number) || number < 1) throw new Error('Its version is damaged.');
  if (number > latestVersion(migrations)) {
    throw new NewerVersionError('It needs a newer Parlour Games.');
  }
  return migrations.slice(number - 1).reduce((old, migrate) => migrate(old), data);
}

export function toJson(data: object, migrations: Migration<Unchecked>[]): string {
  return JSON.stringify({ version: latestVersion(migrations), ...data });
}

export function fromJson(text: string | null, migrations: Migration<Unchecked>[]): Unchecked {
  const { version, ...data } = JSON.parse(text ?? 'null') ?? {};
  return migrated(data, version, migrations);
}

/** A short name for a text, by FNV-1a. The browser's own digests are missing on a site without HTTPS. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
