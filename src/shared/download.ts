import { make } from './dom.ts';

export function download(fileName: string, content: BlobPart, mediaType: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: mediaType }));
  make('a', { href, download: fileName }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
