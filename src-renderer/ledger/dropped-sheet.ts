import { shallowRef } from 'vue'

/** A sheet that was dropped on another screen, waiting for the import screen to read it. */
export const droppedSheet = shallowRef<File | null>(null)
