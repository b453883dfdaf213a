// tools/build/bundled.ts makes these.
declare module '*?bundled' {
  const script: string;
  export default script;
}
