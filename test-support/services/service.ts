/** A real server on loopback, which a test may take away for a while. */
export interface Service {
  url: string;
  /** Ends the server as a crash would, and keeps its data. */
  halt(): Promise<void>;
  resume(): Promise<void>;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}
