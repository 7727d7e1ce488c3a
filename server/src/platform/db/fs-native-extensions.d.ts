declare module 'fs-native-extensions' {
  const locks: {
    tryLock(descriptor: number): boolean;
    waitForLock(descriptor: number): Promise<void>;
  };
  export default locks;
}
