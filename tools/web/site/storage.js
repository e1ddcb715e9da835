// Keeps the data folder in IndexedDB. A frame's changes are one transaction: all of them are stored, or none.
//
// A file is stored in pieces under [path, index], so that a new answer does not rewrite a year of them.

import { writeFile } from "./python.js";
import { outcomeOf } from "./requests.js";

const DATABASE = "zahlenstein", VERSION = 1, TABLE = "pieces";
const PIECE = 64 * 1024;
const RETRY_MS = 2000, LOCK_PATIENCE_MS = 700;

export class Storage {
  hasLock = false;
  // A value of `Keeping` in game/platform/files.py, or null.
  trouble = null;
  #FS;
  #folder;
  #database = null;
  #wasRead = false;
  #changed = new Map();
  #underWay = Promise.resolve();
  #failedAt = -Infinity;
  // For when the page has got the lock. After a reload, the old page lets go of it while Python starts.
  grantLock;
  #locked = new Promise((resolve) => (this.grantLock = resolve));

  async mount(FS, folder) {
    this.#FS = FS;
    this.#folder = folder;
    const patience = new Promise((resolve) => setTimeout(resolve, LOCK_PATIENCE_MS));
    const isFirst = await Promise.race([this.#locked.then(() => true), patience]);
    await this.#read();
    if (isFirst) this.hasLock = true;
    else this.#locked.then(() => this.#read()).then(() => (this.hasLock = true));
  }

  note(path, offset) {
    this.#changed.set(path, Math.min(offset, this.#changed.get(path) ?? Infinity));
  }

  // What fails stays noted, and is tried again.
  commit() {
    if (this.#isDue) this.#underWay = this.#underWay.then(() => this.#isDue && this.#write());
    return this.#underWay;
  }

  get #isDue() {
    const mayWrite = this.hasLock && performance.now() - this.#failedAt > RETRY_MS;
    return mayWrite && (this.#changed.size > 0 || this.trouble !== null);
  }

  async #open() {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    this.#database = await outcomeOf(request);
    // The browser's data has been cleared under the running game, which still has it all.
    this.#database.onclose = () => {
      this.#database = null;
      for (const path of this.#pathsIn(this.#folder)) this.note(path, 0);
    };
  }

  async #read() {
    let keys, pieces;
    this.#FS.mkdirTree(this.#folder);
    try {
      if (!this.#database) await this.#open();
      const table = this.#database.transaction(TABLE).objectStore(TABLE);
      [keys, pieces] = await Promise.all([outcomeOf(table.getAllKeys()), outcomeOf(table.getAll())]);
    } catch (error) {
      this.#wasRead = false;
      return this.#fail(error);
    }
    const FS = this.#FS;
    for (const path of this.#pathsIn(this.#folder).reverse()) {
      if (FS.isDir(FS.stat(path).mode)) FS.rmdir(path);
      else FS.unlink(path);
    }
    keys.forEach(([path, index], at) => {
      const { bytes, time } = pieces[at];
      if (!bytes) return FS.mkdirTree(path);
      if (index) FS.writeFile(path, bytes, { flags: "a" });
      else writeFile(FS, path, bytes);
      FS.utime(path, time, time);
    });
    this.#changed.clear();
    [this.#wasRead, this.trouble] = [true, null];
  }

  async #write() {
    let changed = new Map(), transaction;
    try {
      if (!this.#database) await this.#open();
      // What could not be read at the start is never written over.
      this.#wasRead ||= !(await outcomeOf(this.#database.transaction(TABLE).objectStore(TABLE).count()));
      if (!this.#wasRead) throw new Error("the stored progress was not read");
      [changed, this.#changed] = [this.#changed, changed];
      transaction = this.#database.transaction(TABLE, "readwrite", { durability: "strict" });
      for (const [path, offset] of changed) this.#put(transaction.objectStore(TABLE), path, offset);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        transaction.commit();
      });
      this.trouble = null;
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It has ended by itself.
      }
      for (const [path, offset] of changed) this.note(path, offset);
      this.#fail(error);
    }
  }

  #fail(error) {
    console.warn(error);
    this.#failedAt = performance.now();
    this.trouble = error?.name === "QuotaExceededError" ? "storage_full" : "storage_refused";
    // The connection may be what has failed.
    this.#database?.close();
    this.#database = null;
  }

  #put(table, path, offset) {
    const FS = this.#FS;
    const status = FS.analyzePath(path).exists && FS.stat(path);
    const first = status ? Math.floor(Math.min(offset, status.size) / PIECE) : 0;
    table.delete(IDBKeyRange.bound([path, first], [path, Infinity]));
    if (!status) return;
    if (FS.isDir(status.mode)) return void table.put({}, [path, 0]);
    const file = FS.open(path, "r");
    for (let index = first; index * PIECE <= status.size; index++) {
      const bytes = new Uint8Array(Math.min(PIECE, status.size - index * PIECE));
      FS.read(file, bytes, 0, bytes.length, index * PIECE);
      table.put({ bytes, time: +status.mtime }, [path, index]);
    }
    FS.close(file);
  }

  #pathsIn(folder) {
    const FS = this.#FS;
    const paths = FS.readdir(folder).filter((name) => name !== "." && name !== "..");
    return paths
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => [path, ...(FS.isDir(FS.stat(path).mode) ? this.#pathsIn(path) : [])]);
  }
}
