import * as z from 'zod'
import { diceFormula } from '../../basics/dice/dice'
import { copper } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'

/** One of the books' numbers that a GM can overrule. */
export interface Setting {
  label: string
  kind: 'money' | 'whole' | 'fraction' | 'dice' | 'switch'
  /** What it may be set to, as it is stored. */
  values: z.ZodType<number | string | boolean>
  /** The books lost it or never gave it, so the figure is ours. */
  isOurs?: boolean
}

/** Settings by their path in the rules. A `*` stands for every row of a table, and the row's name heads its settings. */
export interface Chapter {
  title: string
  groups: { title?: string; path: string; settings: Record<string, Setting> }[]
}

export const money = (label: string): Setting => ({ label, kind: 'money', values: copper })

export const whole = (label: string, min = 0, max: number = LIMITS.figure): Setting => ({
  label,
  kind: 'whole',
  values: z.int().min(min).max(max),
})

export const fraction = (label: string, min = 0, max: number = LIMITS.figure): Setting => ({
  label,
  kind: 'fraction',
  values: z.number().min(min).max(max),
})

export const dice = (label: string): Setting => ({ label, kind: 'dice', values: diceFormula })

export const onOrOff = (label: string): Setting => ({ label, kind: 'switch', values: z.boolean() })

export const dcSetting = (label = 'DC'): Setting => whole(label, 0, 100)

export const ours = (setting: Setting): Setting => ({ ...setting, isOurs: true })
