import { inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { Fight } from '@shared/fights/encounters/fight'
import type { Change } from '@shared/records/change'
import { send } from '../stores/send'

/** A command on the encounter that is on screen, which need not be named. */
export type Order = Extract<Command, { type: `fight.${string}` | `encounter.${string}` }>

export interface OnScreen {
  fight: ComputedRef<Fight>
  addressed(order: Order): Command
  give(order: Order): Promise<Change | undefined>
}

const KEY: InjectionKey<OnScreen> = Symbol('fight')

export function provideFight(fight: ComputedRef<Fight>): void {
  const addressed = (order: Order): Command => ({ ...order, encounter: fight.value.encounter.id }) as Command
  provide(KEY, { fight, addressed, give: (order) => send(addressed(order)) })
}

export function useFight(): OnScreen {
  return inject(KEY)!
}
