"""The yardstick: a synchronous grpcio server with 4 threads, whose one method does nothing."""

import sys
from concurrent.futures import ThreadPoolExecutor

import grpc
from google.protobuf.empty_pb2 import Empty

METHOD = "/bench.Empty/Call"


def main(port: int) -> None:
    handler = grpc.unary_unary_rpc_method_handler(
        lambda request, context: Empty(), Empty.FromString, Empty.SerializeToString
    )
    server = grpc.server(ThreadPoolExecutor(4), options=[("grpc.so_reuseport", 0)])
    server.add_registered_method_handlers("bench.Empty", {"Call": handler})
    server.add_insecure_port(f"127.0.0.1:{port}")
    server.start()
    server.wait_for_termination()


if __name__ == "__main__":
    main(int(sys.argv[1]))
