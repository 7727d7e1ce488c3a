import type { Audience } from './audience';
import type { Country } from './countries';
import type { HostOffline, Queueing } from './offline';
import type { Permission, Role } from './permissions';
import type { FileKind } from '../src/http/limits';
/**
 * The version of this contract. Additions raise the minor number. Anything that could break a
 * released module raises the major one, which also names the scope of the shared libraries.
 */
export declare const hostVersion = "1.5.0";
/** A URL within the portal, as the router describes it. */
export interface HostLocation {
    pathname: string;
    search: string;
    hash: string;
    state: unknown;
    key: string;
}
/** The person who is logged in. */
export interface Account {
    id: number;
    email: string;
    /** Empty until they have a profile. */
    name: string;
}
/** The current user. The login token itself never leaves the shell. */
export interface LoginState {
    audience: Audience;
    account: Account | null;
    /** The account's country, or for a visitor the country of the host name. */
    country: Country;
    /** The server has rejected the token. The page stays mounted, under a login dialog. */
    expired: boolean;
    /** Only an admin has one. */
    role?: Role;
    /** The countries that an admin manages: all for a master admin, and none for a speaker. */
    adminCountries?: readonly Country[];
    /** True for an admin who logs in by single sign-on, and so has no password. */
    singleSignOn?: boolean;
}
/** Design tokens. The shell also sets each as a CSS variable: `inkSoft` is `--vp-ink-soft`. */
export interface Theme {
    primary: string;
    primaryDeep: string;
    primarySoft: string;
    accent: string;
    accentSoft: string;
    ink: string;
    inkSoft: string;
    paper: string;
    surface: string;
    line: string;
    lineStrong: string;
    success: string;
    successSoft: string;
    warning: string;
    danger: string;
    dangerSoft: string;
    radius: string;
    shadow: string;
    barHeight: string;
    font: string;
    headingFont: string;
}
/** A message shown over whichever screen is open. */
export interface Alert {
    severity: 'success' | 'warning' | 'error';
    message: string;
    /** How long it is shown. Defaults to 3. */
    seconds?: number;
}
/** Progress reporting and cancellation for a request or an upload. */
export interface Transfer {
    signal?: AbortSignal;
    /** Receives the fraction sent so far, from 0 to 1. */
    onProgress?: (share: number) => void;
}
/** The body of every error response. */
export interface Failure {
    message: string;
    /** A stable snake_case error code. Absent if the portal did not respond. */
    code?: string;
    /** A message for each invalid field, keyed by its path in the body. */
    fields?: Record<string, string>;
}
/** A call with its input filled in, ready for any HTTP client. */
export interface EncodedCall {
    method: 'GET' | 'POST' | 'PUT' | 'DELETE';
    /** The path with its query string. */
    url: string;
    body?: FormData | object;
}
/** A call to the portal's own API. */
export interface HostRequest extends EncodedCall, Transfer {
    /** Sends no token, so that a 401 says nothing about the login. */
    anonymous?: boolean;
    /** Resolves to a Blob instead of parsed JSON. */
    download?: boolean;
    /** Sends an Idempotency-Key, and reuses it on a retry so that the change is applied only once. */
    deduplicate?: boolean;
    /** It only reads, so a vet's device may keep the response for when there is no connection. A GET always may. */
    keep?: boolean;
    /** With no connection, it waits in the outbox, and resolves to `Queued`. */
    queue?: Queueing;
}
/** What `request` and `upload` reject with. Its message can be shown as it is. */
export interface RequestError extends Error, Failure {
    /** The HTTP status, or 0 if there was no response. */
    status: number;
}
/** Returns true if this navigation would lose input. `to` is null when the tab is closing. */
export type LeaveGuard = (from: HostLocation, to: HostLocation | null) => boolean;
/** The shell's services to a module. The function references are stable for the tab's lifetime. */
export interface HostActions {
    /** Goes to a path, or by a number of steps through history. */
    navigate: (to: string | number, options?: {
        replace?: boolean;
        state?: unknown;
    }) => void;
    /** Asks `question` before a navigation for which `guard` is true. Returns an unblock function. */
    block: (guard: LeaveGuard, question: string) => () => void;
    request: (request: HostRequest) => Promise<unknown>;
    /** Uploads a file in resumable chunks. Pass the result in place of the file in a later call. */
    upload: (file: File, kind: FileKind, transfer?: Transfer) => Promise<string>;
    alert: (alert: Alert) => void;
    /** Stores a login token, and resolves once the login state shows its account. */
    logIn: (token: string) => Promise<void>;
    /** Revokes the token and goes to `to`, or else home. */
    logOut: (to?: string) => Promise<void>;
    /** Reloads the login state from the server, as after a change to the account. */
    refreshLogin: () => Promise<void>;
    /** Reloads the portal's name, logo and colours, after a change to them. */
    refreshBranding?: () => Promise<void>;
}
/** A slot's name, and the version of its parameters. */
export interface SlotId {
    name: string;
    version: number;
}
/** What a slot's owner knows of an extension, before any of its code is loaded. */
export interface SlotExtension {
    /** `module.name`. It stays the same between releases, so it may be used in an address. */
    id: string;
    slot: SlotId;
    /** The version of the release that it comes from. */
    version: string;
    label?: string;
    height?: number;
}
/** What an extension is rendered with. */
export interface ExtensionProps {
    host: Host;
    /** The slot's parameters. */
    params: object;
}
/** The first props of an extension, and what its owner is told. */
export interface ExtensionOptions extends ExtensionProps {
    onReady: () => void;
    /** Every release of the extension has failed. The shell has already reported each. */
    onFailure: () => void;
}
/** An extension that is being shown. */
export interface MountedExtension {
    update: (props: ExtensionProps) => void;
    unmount: () => void;
}
/** The shell's services to a slot's owner. */
export interface HostSlots {
    /** The slot's extensions for the current user, in order. */
    list: (slot: SlotId) => SlotExtension[];
    /** Loads an extension, and renders it inside `element`. */
    mount: (extension: SlotExtension, element: HTMLElement, options: ExtensionOptions) => MountedExtension;
}
/** All that a module knows of the shell: plain data and functions. */
export interface Host extends HostActions {
    location: HostLocation;
    login: LoginState;
    theme: Theme;
    /** What the organisation calls the portal. */
    portalName?: string;
    /** Whether visitors may see what courses, webinars and articles are about. */
    publicPages?: boolean;
    /** What an admin may do. Use it to choose what to offer: the server checks each call itself. */
    permissions?: readonly Permission[];
    /** The largest video that this portal accepts. Without it, the default of `fileKinds` applies. */
    maxVideoBytes?: number;
    slots?: HostSlots;
    /** Only a vet has it. */
    offline?: HostOffline;
}
/** The dialogs that the shell may ask a module for. */
export type DialogName = 'login';
/** The props of a module's single-spa parcel. The shell updates them as the location changes. */
export interface ParcelProps {
    host: Host;
    /** Which of its manifest's routes, or which dialog, the module is to show. */
    show: {
        path: string;
    } | {
        dialog: DialogName;
    };
    /** Reports an error that the module cannot recover from. The shell then offers a retry. */
    onCrash: (error: unknown) => void;
    /**
     * Present if the element already contains the page, as filled in from the route's template. It
     * has the responses that went into it, by the path of their call.
     */
    prerenderedWith?: Record<string, unknown>;
}
/** The props of the single-spa parcel that a module's `loadExtension(name)` resolves to. */
export type ExtensionParcelProps = ExtensionProps & Pick<ParcelProps, 'onCrash'>;
