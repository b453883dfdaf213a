// A slow file that starts last runs on alone, while the other cores stand idle.

import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { PROJECTS } from './projects.ts';

const rankOf = ({ project }: TestSpecification): number =>
  Object.keys(PROJECTS).indexOf(project.name);

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
