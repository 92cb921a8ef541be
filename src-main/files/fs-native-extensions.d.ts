declare module 'fs-native-extensions' {
  /** False if another open file holds the lock. Closing the file releases it. */
  export function tryLock(fd: number): boolean
}
