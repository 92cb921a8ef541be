import type { CommandOf } from '@shared/campaign/commands'

/** An empty field leaves its figure alone. HP are by the component's name. */
export interface PencilForm {
  hp: Record<string, number | null>
  crew: number | null
  quality: number | null
  morale: number | null
}

export const blankPencil = (): PencilForm => ({ hp: {}, crew: null, quality: null, morale: null })

export function pencilled(
  form: PencilForm,
  parts: readonly { name: string }[],
): Pick<CommandOf<'ship.tally'>, 'hp' | 'crew' | 'quality' | 'morale'> {
  return {
    hp: Object.fromEntries(
      parts.flatMap(({ name }) => (typeof form.hp[name] === 'number' ? [[name, form.hp[name]]] : [])),
    ),
    crew: form.crew ?? undefined,
    quality: form.quality ?? undefined,
    morale: form.morale ?? undefined,
  }
}
