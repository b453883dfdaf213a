// Vitest's projects: the tests, sorted by the programs that they drive.

import type { Program } from '../programs.ts';

interface Project {
  /** Within test/. */
  files: string;
  needs: Program[];
}

/** The slowest come first. */
export const PROJECTS: Record<string, Project> = {
  package: { files: 'package/*', needs: ['git'] },
  webkit: { files: 'every-browser/*', needs: ['webkit2gtk-driver', 'xvfb'] },
  firefox: { files: 'every-browser/*', needs: ['firefox-esr'] },
  'chromium-nu': { files: 'browser/nu/*', needs: ['chromium', 'default-jre-headless'] },
  chromium: { files: '{browser,every-browser}/*', needs: ['chromium'] },
  nu: { files: 'nu/*', needs: ['default-jre-headless'] },
  train: { files: 'train/*', needs: ['stockfish', 'gcc'] },
  games: { files: '{rules,chess,dots}/**/*', needs: [] },
  // All that no other project has.
  node: { files: '**/*', needs: [] },
};
