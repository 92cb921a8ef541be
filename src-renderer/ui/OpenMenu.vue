<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuPortal, DropdownMenuRoot } from 'reka-ui'
import type { MenuItem } from './ActionMenu.vue'
import { landmarkOf } from './landmark'

const props = defineProps<{ label: string; items: readonly MenuItem[]; button: HTMLElement; byKeyboard: boolean }>()
const emit = defineEmits<{ close: [] }>()

function focusFirst(event: Event): void {
  if (!props.byKeyboard) return
  event.preventDefault()
  ;(event.target as HTMLElement).querySelector<HTMLElement>('[role=menuitem]')?.focus()
}

/** The button closes the menu itself, and would otherwise open it again. */
function spareButton(event: Event): void {
  if (props.button.contains(event.target as Node)) event.preventDefault()
}

function close(): void {
  const hasFocus = document.activeElement?.closest('[role=menu]')
  emit('close')
  if (hasFocus) props.button.focus()
}

/** Once the button has the focus back, so that a dialog that the item opens returns it there. */
function choose(item: MenuItem): void {
  setTimeout(item.run)
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="close">
    <DropdownMenuPortal :to="landmarkOf(button)">
      <DropdownMenuContent
        class="popup"
        :style="{ maxHeight: 'var(--reka-popper-available-height)', overflowY: 'auto' }"
        align="end"
        :aria-label="label"
        :aria-labelledby="undefined"
        :reference="button"
        :side-offset="4"
        :collision-padding="8"
        @open-auto-focus="focusFirst"
        @close-auto-focus.prevent
        @interact-outside="spareButton"
      >
        <DropdownMenuItem v-for="item in items" :key="item.label" class="popup-item" @select="choose(item)">
          <component :is="item.icon" v-if="item.icon" :size="15" class="faded" aria-hidden="true" />
          {{ item.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
