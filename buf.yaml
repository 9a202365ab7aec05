version: v2
modules:
  - path: protos
lint:
  use:
    - STANDARD
    - COMMENTS
    - UNARY_RPC
breaking:
  use:
    - FILE
