declare module 'fs-native-extensions' {
  const locks: { tryLock(descriptor: number): boolean };
  export default locks;
}
