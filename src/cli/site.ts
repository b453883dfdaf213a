// What the build and the commands must both know about the site.

/** Each of these has a model answer and a starter. */
export const SMALL_GAMES = ['turkey', 'chip', 'dots'];

/** The build adds this to each page, for playing offline. */
export const OFFLINE_TAG = '<script defer src="build/offline.js"></script>\n';

/** The way from the site's folder to the files that only the command hands out. */
export const BESIDE_SITE = '../build/node';
