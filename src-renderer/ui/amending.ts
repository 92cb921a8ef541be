import { inject, type InjectionKey } from 'vue'
import type { Command, CommandOf } from '@shared/campaign/commands'

/** Given to a form that is shown inside the Amend dialog. The dialog then previews and sends, and the form does not. */
export interface Amending {
  /** The command that the form starts from. */
  sent: { type: string }
  /** Hears the command that the form holds, whenever that changes. */
  take(command: Command | null): void
  /** The amendment that a command of the form's would make. */
  amendment(command: Command): Command
}

export const AMENDING: InjectionKey<Amending> = Symbol('amending')

export const useAmending = (): Amending | null => inject(AMENDING, null)

/** The command that this form is amending. It is undefined when the form is making a new one. */
export function useSent<Type extends Command['type']>(): CommandOf<Type> | undefined {
  return useAmending()?.sent as CommandOf<Type> | undefined
}

/** A field of that command as text, since a script may have given an amount as a number. */
export const asText = (given: unknown): string => String(given ?? '')
