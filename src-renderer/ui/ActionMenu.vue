<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { Slot } from 'reka-ui'
import { defineAsyncComponent, shallowRef, type Component } from 'vue'
import AppButton from './AppButton.vue'

export interface MenuItem {
  label: string
  icon?: Component
  run(): unknown
}

const OpenMenu = defineAsyncComponent(() => import('./OpenMenu.vue'))

defineProps<{ label: string; items: readonly MenuItem[] }>()
const opened = shallowRef<{ button: HTMLElement; byKeyboard: boolean } | null>(null)

function toggle(event: UIEvent): void {
  opened.value = opened.value ? null : { button: event.currentTarget as HTMLElement, byKeyboard: event.detail === 0 }
}
</script>

<!-- Only a button until it is pressed, since a list has one on every row. -->
<template>
  <Slot aria-haspopup="menu" :aria-expanded="opened !== null" @click="toggle" @keydown.down.prevent="toggle">
    <slot><AppButton kind="quiet" :icon="Ellipsis" :label /></slot>
  </Slot>
  <OpenMenu v-if="opened" v-bind="opened" :label :items @close="opened = null" />
</template>
