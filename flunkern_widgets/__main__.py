from .app.command import main

raise SystemExit(main())
