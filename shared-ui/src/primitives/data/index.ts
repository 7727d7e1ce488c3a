export { CollectionEditor } from './CollectionEditor';
export { SchemaFields } from './SchemaFields';
export { useSchemaForm } from './use-schema-form';
