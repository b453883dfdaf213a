// Runs before the tests, however they are started, and before each rerun in watch mode. The tests of
// the pages and of the command read the build, and must never pass on an old one.

import type { TestProject } from 'vitest/node';
import { build } from '../build/build.ts';

export default async function freshBuild(project: TestProject): Promise<void> {
  await build();
  project.onTestsRerun(build);
}
