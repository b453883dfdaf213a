// A slow file that starts last runs on alone, while the other cores stand idle.

import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { SUITES } from './suites.ts';

function rankOf({ moduleId, project }: TestSpecification): number {
  const rank = SUITES.findIndex(({ folder }) =>
    moduleId.startsWith(`${project.config.root}/${folder}/`),
  );
  return rank < 0 ? SUITES.length : rank;
}

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
