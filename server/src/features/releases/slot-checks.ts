import type { Manifest, ManifestExtension, ManifestSlot } from '@vetportal/contract/manifest';

/** The modules that show a slot of this name, each with its declaration of the slot. */
export function findOwners(
  manifests: Manifest[],
  slotName: string,
): { module: string; slot: ManifestSlot }[] {
  return manifests.flatMap(({ name: module, slots = [] }) =>
    slots.filter(({ name }) => name === slotName).map((slot) => ({ module, slot })),
  );
}

/** Why an extension does not fit its slot. A slot that no module shows has nothing to fit. */
export function describeMismatch(
  extension: ManifestExtension,
  manifests: Manifest[],
): string | undefined {
  const { name, slot: slotName, slotVersion, label } = extension;
  const owners = findOwners(manifests, slotName);
  const owner = owners.find(({ slot }) => slot.version === slotVersion) ?? owners[0];
  if (!owner) return undefined;
  if (owner.slot.version !== slotVersion) {
    return `extension ${name} is written for version ${slotVersion} of the slot ${slotName}, but ${owner.module} passes version ${owner.slot.version}`;
  }
  return owner.slot.labelled && !label
    ? `extension ${name} has no label, which the slot ${slotName} needs`
    : undefined;
}

/** The reason to refuse a module for its extensions, if there is one. */
export function checkExtensions(
  manifest: Manifest,
  { otherModules }: { otherModules: Manifest[] },
): string | undefined {
  const { extensions = [] } = manifest;
  const names = extensions.map(({ name }) => name);
  const duplicate = names.find((name, index) => names.indexOf(name) !== index);
  if (duplicate) return `two of its extensions are named ${duplicate}`;
  const mismatch = extensions
    .map((extension) => describeMismatch(extension, [manifest, ...otherModules]))
    .find(Boolean);
  return mismatch && `its ${mismatch}`;
}
