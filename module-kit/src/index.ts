export { isRequestError, useAction, useAnswer, useApi } from './api';
export type { Action, ApiQuery } from './api';
export type { ModuleDeclaration, ModuleRoute } from './declaration';
export { defineModule } from './define-module';
export { useCan, useHost, useLeaveGuard, useLogin } from './host';
export { lazy } from './lazy';
export { useQueryClient } from '@tanstack/react-query';
