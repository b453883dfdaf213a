import { describe, expect, it } from 'vitest';
import { isLocal } from '../../../src/shared/storage/links.ts';
import { FakeStorage, WordsTab, useFakeStorage } from '../../helpers/storage.ts';

useFakeStorage();

describe('a link', () => {
  it('holds the game, its identity, its revisions and both versions', () => {
    const game = { word: 'cat', notes: 'A & B #1 = 100% Å' };
    const fragment = new WordsTab().change(game).saved.link(game, { isCopy: true });
    expect(fragment).toMatch(/^#word=cat&notes=\S+&id=\w+&format=2&revisions=\w+-1\.\w+-0&v=2$/);
    expect(new WordsTab(new FakeStorage()).openLink(fragment).game).toEqual(game);
  });

  it.each(['', '.', ']', ').', '%5D', '”', '>,', '\r\n'])('of version 1 opens before %j', (end) => {
    expect(new WordsTab().openLink(`#text=c\r\n at&v=1${end}`).game).toEqual({ word: 'cat' });
  });

  it.each([
    ['#word=ca', 'Its end is missing'],
    ['#word=cat&format=2&v=', 'Its end is missing'],
    ['#word=cat&format=2&v=3', 'needs a newer Parlour Games'],
    ['#word=cat&format=3&v=2', 'needs a newer Parlour Games'],
    ['#word=cat&v=2', 'Its version is damaged'],
    ['#word=cat&v=x', 'Its version is damaged'],
    ['#text=9&v=1', 'It is no word'],
    [`#text=${'e'.repeat(500_000)}`, 'longer than'],
  ])('is refused with the cause (%#)', (link, cause) => {
    expect(new WordsTab().openLink(link).remark).toContain(cause);
  });

  it('works only on this computer from a file or a loopback address', () => {
    const hosts = ['localhost', 'a.localhost', '127.0.0.1', '127.1.2.3', '[::1]', '0.0.0.0'];
    const local = ['file:///games/', ...hosts.map((host) => `http://${host}:80/`)];
    const others = ['https://localhost.invalid/', 'https://127.a.invalid/', 'http://192.0.2.1/'];
    expect([...local, ...others].filter((url) => isLocal(new URL(url)))).toEqual(local);
  });
});
