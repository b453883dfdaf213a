// A mark is entered only if the student, the work and the time are all certain. Otherwise it is held.

/** Why a mark is held. */
export interface Hold {
  /** What is in doubt. A doubt about the student leaves the score standing, but it has no row. */
  about: 'student' | 'work' | 'time' | 'lines';
  reason: string;
  /** The columns of the --adjust sheet that settle it. */
  settle: string[];
}

/** Only the teacher can say what such work is worth. */
export function doubtAboutWork(reason: string): Hold {
  return { about: 'work', reason, settle: ['score'] };
}

export function doubtAboutStudent(reason: string, settle = ['belongs to']): Hold {
  return { about: 'student', reason, settle };
}
