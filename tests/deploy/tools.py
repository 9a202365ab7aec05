"""Outside programs, and waiting for them."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
PATH = os.pathsep.join(
    [str(ROOT / ".tools/deploy/sbin"), str(ROOT / ".tools/deploy/bin"), os.environ["PATH"], "/usr/sbin"]
)


def tool(name):
    found = shutil.which(name, path=PATH)
    if found is None:
        raise RuntimeError(f"{name} is missing: run .ci/install-deploy")
    return found


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=300, **options)


def output(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def running(command, log, **options):
    with log.open("ab") as file:
        process = subprocess.Popen(list(map(str, command)), stdout=file, stderr=file, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(90)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def wait_until(condition, what, process=None, log=None):
    """Wait for a condition, giving up at once if the process that should bring it about has ended."""
    deadline = time.monotonic() + 300
    while not condition():
        if time.monotonic() > deadline or (process and process.poll() is not None):
            raise AssertionError(f"never happened: {what}\n{log.read_text()[-3000:] if log else ''}")
        time.sleep(0.1)


def connect(address, credentials=None):
    """A channel with a connection of its own and no retries, so that a test sees every failure."""
    options = [
        ("grpc.use_local_subchannel_pool", 1),
        ("grpc.enable_retries", 0),
        ("grpc.enable_http_proxy", 0),
    ]
    if credentials:
        return grpc.secure_channel(address, credentials, options)
    return grpc.insecure_channel(address, options)


def healthy(address, credentials=None):
    """Whether the call that a gRPC probe makes would pass."""
    with connect(address, credentials) as channel:
        try:
            answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=10)
        except grpc.RpcError:
            return False
    return answer.status == health_pb2.HealthCheckResponse.SERVING
