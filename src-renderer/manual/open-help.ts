import type { InjectionKey } from 'vue'

/** Opens the manual at the guide's section for the screen in view. The shell provides it. */
export const OPEN_HELP: InjectionKey<() => unknown> = Symbol('open help')
