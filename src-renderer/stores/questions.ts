import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Asked } from '@shared/campaign/decide'

export type Reply =
  | { kind: 'roll'; shown: number | null }
  | { kind: 'roll-the-rest' }
  | { kind: 'choice'; option: string }
  | { kind: 'cancel' }

/** The question that a command is waiting on. One dialog serves every roll and every choice. */
export const useQuestions = defineStore('questions', () => {
  const waiting = shallowRef<(Asked & { reply(reply: Reply): void }) | null>(null)

  function put(asked: Asked): Promise<Reply> {
    return new Promise((reply) => (waiting.value = { ...asked, reply }))
  }

  return { waiting, put, close: () => void (waiting.value = null) }
})
