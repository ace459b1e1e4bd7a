// The files that are picked or dropped, with those in folders.

/** A file with its path from the folder that was given, or an empty folder. */
export interface Handed {
  path: string;
  file?: File;
}

type Entry = FileSystemEntry | FileSystemHandle;

export function picked(files: FileList): Handed[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/**
 * It must be called during the event. Every browser has entries, but Chromium cannot read them on a page that was opened
 * from disk. It also has handles, which it can.
 */
export async function dropped({ items, files }: DataTransfer): Promise<Handed[]> {
  const all: (DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> })[] = [...items];
  if (!all.some((item) => item.webkitGetAsEntry()?.isDirectory)) return picked(files);
  const entries = await Promise.all(all.map((item) => item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry()));
  return (await Promise.all(entries.map((entry) => (entry ? filesOf(entry, entry.name) : [])))).flat();
}

/** Hidden folders are not entered, as `.git` has thousands of files. */
async function filesOf(entry: Entry, path: string): Promise<Handed[]> {
  const contents = await ('kind' in entry ? openHandle(entry) : openEntry(entry));
  if (!Array.isArray(contents)) return [{ path, file: contents }];
  const visible = contents.filter(({ name }) => !name.startsWith('.'));
  if (visible.length === 0) return [{ path }];
  return (await Promise.all(visible.map((child) => filesOf(child, `${path}/${child.name}`)))).flat();
}

async function openHandle(handle: FileSystemHandle): Promise<File | Entry[]> {
  if (handle.kind === 'file') return (handle as FileSystemFileHandle).getFile();
  const children: Entry[] = [];
  for await (const child of (handle as FileSystemHandle & { values(): AsyncIterable<Entry> }).values())
    children.push(child);
  return children;
}

async function openEntry(entry: FileSystemEntry): Promise<File | Entry[]> {
  if (entry.isFile) return new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
  const [reader, children] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Entry[]];
  // A reader gives a folder in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<Entry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
