<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Component } from 'vue'
import AppButton from './AppButton.vue'

export interface MenuItem {
  label: string
  icon?: Component
  run(): unknown
}

defineProps<{ label: string; items: readonly MenuItem[] }>()

/** After the menu has handed the focus back, so that a dialog that the item opens can take it. */
function choose(item: MenuItem): void {
  setTimeout(item.run)
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <slot><AppButton kind="quiet" :icon="Ellipsis" :label /></slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="popup" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem v-for="item in items" :key="item.label" class="popup-item" @select="choose(item)">
          <component :is="item.icon" v-if="item.icon" :size="15" class="faded" aria-hidden="true" />
          {{ item.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
