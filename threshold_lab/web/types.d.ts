// The shapes that Python sends. Strings typed `Html` were rendered and escaped there.

type MountedView = MountedPage;

