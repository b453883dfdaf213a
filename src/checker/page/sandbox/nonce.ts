/** The frame's policy runs only the scripts that carry this, so none runs unguarded by accident. */
export const NONCE = 'guarded';
