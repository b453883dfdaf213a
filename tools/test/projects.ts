// Vitest's projects: the tests, sorted by the programs that they drive.

import type { Program } from '../programs.ts';

interface Project {
  /** Within test/. */
  files: string;
  needs: Program[];
  /** Left to `npm run test:all`. */
  isSlow?: boolean;
}

/** The slowest come first. */
export const PROJECTS: Record<string, Project> = {
  package: { files: 'package/*', needs: ['git'], isSlow: true },
  webkit: { files: 'every-browser/*', needs: ['webkit2gtk-driver', 'xvfb'], isSlow: true },
  firefox: { files: 'every-browser/*', needs: ['firefox-esr'], isSlow: true },
  marking: { files: 'marking/*', needs: ['chromium', 'default-jre-headless'], isSlow: true },
  site: { files: 'site/*', needs: ['chromium', 'default-jre-headless'], isSlow: true },
  chromium: { files: '{browser,every-browser}/*', needs: ['chromium'] },
  nu: { files: 'nu/*', needs: ['default-jre-headless'] },
  train: { files: 'train/*', needs: ['stockfish', 'gcc'], isSlow: true },
  games: { files: '{rules,chess,dots}/**/*', needs: [] },
  // All that no other project has.
  node: { files: '**/*', needs: [] },
};
