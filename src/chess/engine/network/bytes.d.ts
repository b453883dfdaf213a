// The build turns such an import into the file's bytes, after compiling it if it is AssemblyScript.
declare module '*?bytes' {
  const bytes: Uint8Array;
  export default bytes;
}
