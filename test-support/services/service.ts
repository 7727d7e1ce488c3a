/** A real server on loopback, which a test can halt and resume to simulate an outage. */
export interface Service {
  url: string;
  /** Ends the server as a crash would, and keeps its data. */
  halt(): Promise<void>;
  resume(): Promise<void>;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}
