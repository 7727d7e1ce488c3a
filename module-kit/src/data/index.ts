export { defineCollection, defineSettings } from './define-data';
export type { RowDetails, RowOf, SettingsOf, ValuesOf } from './define-data';
export { useAddRow, useCanWrite, useDeleteRow, useEditRow, useRows, useSettings } from './hooks';
export type { RowActionOptions, RowsOptions } from './hooks';
